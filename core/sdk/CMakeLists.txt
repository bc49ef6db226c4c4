# What games link: Hedgerow::runtime for C++, and Hedgerow::c, a shared library, for the rest.
add_library(hedgerow_c SHARED c_api.cpp hedgerow/hedgerow.h)
hedgerow_configure(hedgerow_c)
target_link_libraries(hedgerow_c PRIVATE hedgerow_runtime)
target_link_options(hedgerow_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(hedgerow_c PROPERTIES CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden SOVERSION 0)

target_compile_features(hedgerow_runtime PUBLIC cxx_std_20)
# The runtime's headers include each other by their paths in this repository.
target_include_directories(hedgerow_runtime INTERFACE
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hedgerow>)

foreach(name runtime c)
    add_library(Hedgerow::${name} ALIAS hedgerow_${name})
    set_target_properties(hedgerow_${name} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(hedgerow_${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
