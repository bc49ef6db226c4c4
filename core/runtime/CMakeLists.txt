hedgerow_layer(runtime)
