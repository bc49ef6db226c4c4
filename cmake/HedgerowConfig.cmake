# Gives Hedgerow::runtime, Hedgerow::c, hedgerow_add_maps() and, if it was built, Hedgerow::cli.
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/HedgerowTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/HedgerowMaps.cmake)
