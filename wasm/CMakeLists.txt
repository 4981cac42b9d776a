# Bindings in a static library can be dropped by the linker, so they are the executable's own source.
add_executable(bindings bindings.cpp)
target_link_libraries(bindings PRIVATE mazewalk_core embind)
target_compile_options(bindings PRIVATE -Oz)
set_target_properties(bindings PROPERTIES SUFFIX .mjs)
target_link_options(bindings PRIVATE
  -Oz -sMALLOC=emmalloc
  -sEXPORT_ES6 -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT # no eval, so that it runs under a strict CSP
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sMEMORY_GROWTH_GEOMETRIC_CAP=4MB
  -Wno-version-check # conda-forge has binaryen 121, not 123
  --emit-tsd bindings.d.mts)
