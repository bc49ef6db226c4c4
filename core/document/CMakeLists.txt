hedgerow_add_layer(document PCH gui LINKS hedgerow_merge Qt6::Gui)
set_target_properties(hedgerow_document PROPERTIES AUTOMOC ON)
