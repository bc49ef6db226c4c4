hedgerow_add_layer(validation PCH model LINKS hedgerow_formats)
# A change to one check recompiles that file alone.
set_target_properties(hedgerow_validation PROPERTIES UNITY_BUILD OFF)
