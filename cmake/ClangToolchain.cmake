# Clang 22 with the standard library of the default g++, for the lint and the sanitizers. Left to
# itself, Clang takes the distribution's library, which may lack C++23.
set(CMAKE_CXX_COMPILER clang++-22)
execute_process(COMMAND g++ -print-libgcc-file-name
    OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${libgcc} libgcc)
cmake_path(GET libgcc PARENT_PATH gcc_directory)
set(CMAKE_CXX_COMPILER_ARG1 --gcc-install-dir=${gcc_directory})
