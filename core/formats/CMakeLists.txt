find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

hedgerow_add_layer(formats PCH model LINKS hedgerow_analysis)
target_link_libraries(hedgerow_formats PRIVATE
    ${LIBCSV_LIBRARY} pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(hedgerow_formats SYSTEM PRIVATE
    ${RAPIDJSON_INCLUDE_DIR} ${LIBCSV_INCLUDE_DIR} ${ZSTD_INCLUDE_DIR})
