file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_library(mazewalk_core STATIC ${sources})
target_include_directories(mazewalk_core PUBLIC ${PROJECT_SOURCE_DIR})
if(NOT MSVC)
  target_compile_options(mazewalk_core PUBLIC -Wall -Wextra)
endif()

# Where a preset asks for a unity build, each folder is compiled as one file. Most of a compiler's time goes to the
# standard library's headers, which it then reads once a folder.
set_target_properties(mazewalk_core PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[^/]+" folder ${source})
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
