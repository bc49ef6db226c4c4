hedgerow_add_layer(render PCH gui LINKS hedgerow_analysis Qt6::Gui Qt6::Svg)
