hedgerow_add_layer(base PCH core LINKS hedgerow_runtime Qt6::Core)
