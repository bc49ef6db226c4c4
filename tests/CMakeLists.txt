find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(valijson REQUIRED)

if(HEDGEROW_BENCH)
    add_subdirectory(bench)
endif()

# Tests take longer to optimise than to run.
hedgerow_add_header_set(test "Qt6::Test;Qt6::Widgets" OPTIMISE -Og ${HEDGEROW_WIDGET_HEADERS}
    QJsonArray QJsonDocument QJsonObject QProcess QTemporaryDir QTest)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(hedgerow_support STATIC ${support_sources})
hedgerow_configure(hedgerow_support)
target_link_libraries(hedgerow_support PUBLIC hedgerow_model Qt6::Test Qt6::Widgets PRIVATE Boost::headers)
# A program with a main() of its own leaves the library's out.
set_source_files_properties(support/main.cpp support/suite.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(support/suite.cpp PROPERTIES
    COMPILE_DEFINITIONS HEDGEROW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# hedgerow_add_suite(<name> <directory> <library>...)
#
# Adds the program test-<name> from the sources under <directory>, and a CTest test for each of its
# test classes.
function(hedgerow_add_suite name directory)
    set(target test-${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    if(NOT sources)
        return()
    endif()
    add_executable(${target} ${sources})
    hedgerow_configure(${target})
    hedgerow_use_header_set(${target} test)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE hedgerow_support hedgerow_translations ${ARGN})

    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.cmake)
    file(GENERATE OUTPUT ${script} CONTENT
        "set(suite ${name})\nset(program [[$<TARGET_FILE:${target}>]])
include([[${CMAKE_CURRENT_SOURCE_DIR}/list_classes.cmake]])\n")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

hedgerow_add_suite(runtime core/runtime hedgerow_analysis)
hedgerow_add_suite(sdk core/sdk hedgerow_formats hedgerow_c)
hedgerow_add_suite(base core/base hedgerow_app_formats)
hedgerow_add_suite(geometry core/geometry hedgerow_formats Boost::headers)
hedgerow_add_suite(model core/model hedgerow_formats)
hedgerow_add_suite(operations core/operations hedgerow_formats)
hedgerow_add_suite(analysis core/analysis hedgerow_analysis)
hedgerow_add_suite(formats core/formats hedgerow_app_formats valijson)
hedgerow_add_suite(validation core/validation hedgerow_merge)
hedgerow_add_suite(merge core/merge hedgerow_merge)
hedgerow_add_suite(document core/document hedgerow_app_formats)
hedgerow_add_suite(app-formats app/formats hedgerow_app_formats)
hedgerow_add_suite(cli app/cli hedgerow_cli)
hedgerow_add_suite(editor app/editor hedgerow_editor)
hedgerow_add_suite(fuzz fuzz hedgerow_app_formats)
add_dependencies(test-cli hedgerow-cli)

add_test(NAME build/layers COMMAND ${CMAKE_COMMAND}
    -D SOURCE=${PROJECT_SOURCE_DIR} -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers_test.cmake)

if(HEDGEROW_INSTALL)
    add_test(NAME sdk/package COMMAND ${CMAKE_COMMAND}
        -D SOURCE=${PROJECT_SOURCE_DIR} -D BUILD=${PROJECT_BINARY_DIR}
        -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/package -D GENERATOR=${CMAKE_GENERATOR}
        -D COMPILER=${CMAKE_CXX_COMPILER} -D LIBDIR=${CMAKE_INSTALL_LIBDIR}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/core/sdk/package.cmake)
endif()

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(hedgerow-fuzz fuzz/parsers.cpp)
    hedgerow_configure(hedgerow-fuzz)
    target_link_libraries(hedgerow-fuzz PRIVATE hedgerow_app_formats)
    target_link_options(hedgerow-fuzz PRIVATE -fsanitize=fuzzer)
endif()

# The C++ blocks of docs/architecture.md, as a header for ArchitectureTest.
block()
    set(page ${PROJECT_SOURCE_DIR}/docs/architecture.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    file(READ ${page} text)
    set(code "")
    while(text MATCHES "```cpp\n")
        string(FIND "${text}" "```cpp\n" start)
        math(EXPR start "${start} + 7")
        string(SUBSTRING "${text}" ${start} -1 text)
        string(FIND "${text}" "```" length)
        string(SUBSTRING "${text}" 0 ${length} example)
        string(APPEND code "${example}")
    endwhile()
    file(CONFIGURE OUTPUT generated/architecture_examples.inc CONTENT "@code@" @ONLY)
    target_include_directories(test-editor PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endblock()
