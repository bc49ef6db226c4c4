find_package(CLI11 REQUIRED)

hedgerow_add_layer(cli PCH gui LINKS hedgerow_app_formats)
target_link_libraries(hedgerow_cli PRIVATE CLI11::CLI11)

add_executable(hedgerow-cli main.cpp)
add_executable(Hedgerow::cli ALIAS hedgerow-cli)
set_target_properties(hedgerow-cli PROPERTIES EXPORT_NAME cli)
hedgerow_configure(hedgerow-cli)
target_link_libraries(hedgerow-cli PRIVATE hedgerow_cli hedgerow_translations)
hedgerow_use_header_set(hedgerow-cli gui)
