# `cmake --build --preset release --target update_translations` refreshes the .ts files.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h
    ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h)

add_library(hedgerow_translations OBJECT install_translations.cpp install_translations.h)
hedgerow_configure(hedgerow_translations)
target_link_libraries(hedgerow_translations PUBLIC Qt6::Core)
qt_add_translations(hedgerow_translations
    TS_FILES hedgerow_en.ts hedgerow_de.ts hedgerow_ja.ts
    SOURCES ${translated_sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS  -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=makeLabel
    LRELEASE_OPTIONS -silent)
hedgerow_use_header_set(hedgerow_translations core)
