hedgerow_add_layer(app_formats PCH gui LINKS hedgerow_merge hedgerow_render)
