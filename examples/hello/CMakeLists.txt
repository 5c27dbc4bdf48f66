cmake_minimum_required(VERSION 3.16)
project(hello CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(minispot REQUIRED IMPORTED_TARGET minispot)

add_executable(hello hello.cpp)
target_compile_features(hello PRIVATE cxx_std_20)
target_link_libraries(hello PRIVATE PkgConfig::minispot)
