# CGAL's own CMake package changes global flags, and Debian ships none for the other peers.
find_path(OPENCV_INCLUDE opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(library opencv_core opencv_imgproc tcod gmp mpfr)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    list(APPEND peers ${${library}_LIBRARY})
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(hedgerow-bench ${sources})
hedgerow_configure(hedgerow-bench)
target_include_directories(hedgerow-bench SYSTEM PRIVATE ${OPENCV_INCLUDE})
target_compile_definitions(hedgerow-bench PRIVATE
    BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS)
target_compile_options(hedgerow-bench PRIVATE $<$<CXX_COMPILER_ID:GNU>:-frounding-math>) # For CGAL.
target_link_libraries(hedgerow-bench PRIVATE hedgerow_editor hedgerow_c hedgerow_support Boost::headers ${peers})
add_dependencies(hedgerow-bench hedgerow hedgerow-cli)
