hedgerow_add_layer(editor_framework DIRECTORIES framework PCH widgets
    LINKS hedgerow_app_formats Qt6::Widgets)
# The canvas has hot loops, so it does without the header set and its lower optimisation level.
hedgerow_add_layer(editor_canvas DIRECTORIES canvas LINKS hedgerow_editor_framework)
hedgerow_add_layer(editor DIRECTORIES features shell PCH widgets
    LINKS hedgerow_editor_canvas)
set_target_properties(hedgerow_editor_framework hedgerow_editor_canvas hedgerow_editor
    PROPERTIES AUTOMOC ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/examples/*
    ${resources}/rulesets/*)
qt_add_resources(hedgerow_editor bundled PREFIX / BASE ${resources} FILES ${bundled})

add_executable(hedgerow WIN32 main.cpp)
hedgerow_configure(hedgerow)
target_link_libraries(hedgerow PRIVATE hedgerow_editor hedgerow_translations)
hedgerow_use_header_set(hedgerow widgets)
