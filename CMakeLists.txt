cmake_minimum_required(VERSION 4.4)
project(Hedgerow VERSION 0.2.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(HEDGEROW_PROGRAMS "Build the editor and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(HEDGEROW_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(HEDGEROW_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HEDGEROW_BENCH "Build the benchmarks, which need the peer libraries" OFF)
option(HEDGEROW_WERROR "Treat warnings as errors" OFF)
cmake_dependent_option(HEDGEROW_STATIC_LIBSTDCXX
    "Link libstdc++ statically, so that the programs start on a system with an older one" ON
    [[PROJECT_IS_TOP_LEVEL;LINUX;CMAKE_CXX_COMPILER_ID STREQUAL "GNU"]] OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/HedgerowMaps.cmake)

if(HEDGEROW_PROGRAMS)
    # The runtime alone needs only C++20, since games compile it with their engines' toolchains.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
        message(FATAL_ERROR "The programs need GCC 16, but ${CMAKE_CXX_COMPILER} is "
            "${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler; see docs/building.md.")
    endif()
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Svg Widgets)
    find_package(Boost 1.74 CONFIG REQUIRED)
    include(cmake/PrecompiledHeaders.cmake)
endif()

add_subdirectory(core)
if(HEDGEROW_PROGRAMS)
    add_subdirectory(translations)
    add_subdirectory(app)

    file(GLOB_RECURSE layered_sources CONFIGURE_DEPENDS app/*.cpp app/*.h core/*.cpp core/*.h)
    add_custom_command(OUTPUT layers.stamp
        COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake
        COMMAND ${CMAKE_COMMAND} -E touch layers.stamp
        DEPENDS ${layered_sources} cmake/CheckLayers.cmake
        COMMENT "Checking the layers")
    add_custom_target(check_layers DEPENDS layers.stamp)
    add_dependencies(hedgerow check_layers)
    add_dependencies(hedgerow-cli check_layers)

    if(HEDGEROW_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
if(HEDGEROW_INSTALL)
    include(cmake/Install.cmake)
endif()
