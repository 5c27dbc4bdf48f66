# A project of its own. It takes an installed minispot, or else subprojects/minispot or minispot.wrap.
project('hello', 'cpp', default_options: ['cpp_std=c++20', 'buildtype=release'])

executable('hello', 'hello.cpp', dependencies: dependency('minispot', fallback: 'minispot'))
