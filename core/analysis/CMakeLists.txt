hedgerow_add_layer(analysis PCH model LINKS hedgerow_operations)
