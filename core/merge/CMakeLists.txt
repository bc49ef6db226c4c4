hedgerow_add_layer(merge PCH model LINKS hedgerow_validation)
