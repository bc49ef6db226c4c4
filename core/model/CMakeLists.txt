hedgerow_add_layer(model PCH core LINKS hedgerow_geometry)
