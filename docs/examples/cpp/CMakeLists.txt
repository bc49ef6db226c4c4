cmake_minimum_required(VERSION 3.22)
project(Paddock LANGUAGES CXX)

find_package(Hedgerow REQUIRED)

hedgerow_add_maps(levels MAPS ../paddock.hedge STRICT)

add_executable(paddock main.cpp)
target_link_libraries(paddock PRIVATE Hedgerow::runtime)
