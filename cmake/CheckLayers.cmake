# Fails if a file includes a header that its layer may not use.
#
#   cmake -D ROOT=<source directory> -P CheckLayers.cmake
cmake_minimum_required(VERSION 4.4)

# A layer includes only itself and the layers before it. No editor feature includes another.
set(layers
    core/runtime core/sdk core/base core/geometry core/model core/operations core/analysis
    core/formats core/validation core/merge core/document app/render app/formats app/cli
    app/editor/framework app/editor/canvas app/editor/features app/editor/shell)
list(JOIN layers "|" layer_pattern)

# Sets <prefix>_index to the index of the layer of `path`, or -1, and <prefix>_feature to its feature.
function(get_layer path prefix)
    string(REGEX MATCH "^(${layer_pattern})/" directory "${path}")
    list(FIND layers "${CMAKE_MATCH_1}" index)
    string(REGEX MATCH "^app/editor/features/[^/]+/" feature "${path}")
    set(${prefix}_index ${index} PARENT_SCOPE)
    set(${prefix}_feature "${feature}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE ${ROOT}
    ${ROOT}/app/*.cpp ${ROOT}/app/*.h ${ROOT}/core/*.cpp ${ROOT}/core/*.h ${ROOT}/core/*.hpp)
list(FILTER sources EXCLUDE REGEX "^app/editor/main\\.cpp$")
foreach(source IN LISTS sources)
    get_layer(${source} source)
    if(source_index EQUAL -1)
        message(SEND_ERROR "${source} is in no layer")
        continue()
    endif()
    file(STRINGS ${ROOT}/${source} headers REGEX "^#include [\"<](app/|core/|tests/|\\.\\./)")
    list(TRANSFORM headers REPLACE "^#include .([^\">]+).*" "\\1")
    foreach(header IN LISTS headers)
        get_layer(${header} header)
        if(header_index EQUAL -1 OR header_index GREATER source_index)
            message(SEND_ERROR "${source} includes ${header}, which is in no earlier layer")
        elseif(source_feature AND header_feature AND NOT source_feature STREQUAL header_feature)
            message(SEND_ERROR "${source} includes ${header}, which is in another feature")
        endif()
    endforeach()
endforeach()
