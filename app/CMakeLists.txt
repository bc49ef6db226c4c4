# Each layer links only those before it.
add_subdirectory(render)
add_subdirectory(formats)
add_subdirectory(cli)
add_subdirectory(editor)
