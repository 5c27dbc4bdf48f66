# A project of C alone, on an installed minispot.
cmake_minimum_required(VERSION 3.16)
project(pebble C)

find_package(minispot 0.1 REQUIRED)

add_executable(pebble compiler.c library.c main.c table.c vm.c)
target_link_libraries(pebble PRIVATE minispot::minispot)
