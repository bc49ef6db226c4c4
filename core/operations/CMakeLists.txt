hedgerow_add_layer(operations PCH model LINKS hedgerow_model)
