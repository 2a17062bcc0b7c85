# The engine as WebAssembly, and the page around it, in runtime/. scripts/build-web sets the variables in capitals.
set(runtime ${PROJECT_BINARY_DIR}/runtime)
add_compile_options(-fwasm-exceptions -flto)
string(REPLACE "-O2" "" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
enable_language(C)

file(GLOB_RECURSE box2d_sources ${BOX2D_SOURCE}/src/*.cpp)
add_library(web_box2d STATIC ${box2d_sources})
target_include_directories(web_box2d SYSTEM PUBLIC ${BOX2D_SOURCE}/include PRIVATE ${BOX2D_SOURCE}/src)
target_compile_options(web_box2d PRIVATE -O2 -w)
add_library(web_utf8proc STATIC ${UTF8PROC_SOURCE}/utf8proc.c)
target_include_directories(web_utf8proc SYSTEM PUBLIC ${UTF8PROC_SOURCE})
target_compile_options(web_utf8proc PRIVATE -Os -w)

# The rest are only headers. Their own folder cannot be used, since this machine's C library is in it.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(library fast_float fmt nlohmann tl)
  file(CREATE_LINK ${SYSTEM_HEADERS}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()

# The second spares each std::function its type's name.
set(lean -include ${PROJECT_SOURCE_DIR}/player/web/lean_phrases.h -D_LIBCPP_NO_RTTI -Wno-sign-conversion)

function(topple_web_library name optimization)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  topple_sources(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "${elsewhere}")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_include_directories(${name} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(${name} PRIVATE FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',')
  target_compile_options(${name} PRIVATE ${optimization} ${lean})
  target_link_libraries(${name} PUBLIC web_box2d web_utf8proc)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# What runs for every instance is made quick, and all else small.
set(hot engine/events engine/lanes engine/physics/solver engine/world player/render)
set(elsewhere "^$")
topple_web_library(web_quick -Os ${hot})
list(JOIN hot "|" elsewhere)
set(elsewhere "/(${elsewhere})/[^/]*$")
topple_web_library(web_small -Oz base eventsheets model engine)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS TOPPLE_VERSION="${PROJECT_VERSION}")

topple_sources(sources ${PROJECT_SOURCE_DIR}/player/web)
add_executable(topple ${sources} player/runner/frame_pacer.cpp player/runner/plain_play.cpp player/storage/storage_name.cpp)
target_compile_options(topple PRIVATE -Oz ${lean})
target_link_libraries(topple PRIVATE web_small web_quick)

set(page ${PROJECT_SOURCE_DIR}/player/web/page)
set(scripts pictures.js texts.js sounds.js storage.js input.js gamepads.js page.js)
list(TRANSFORM scripts PREPEND ${page}/)
list(TRANSFORM scripts PREPEND --extern-post-js= OUTPUT_VARIABLE script_options)
set(exports malloc free toppleLoad toppleStart toppleInput toppleFrame toppleRenewGraphics toppleReport topplePlayReplay)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
target_link_options(topple PRIVATE
  -Oz -flto -fwasm-exceptions --no-entry -sMODULARIZE -sEXPORT_NAME=loadToppleEngine -sENVIRONMENT=web -sFILESYSTEM=0
  -sBINARYEN_EXTRA_PASSES=--merge-similar-functions --profiling-funcs
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=allocateUTF8,UTF8ToString,GL
  --js-library=${page}/bridge.js ${script_options})
set_target_properties(topple PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${runtime} LINK_DEPENDS "${scripts};${page}/bridge.js")
# Functions that have names are sorted by them, so that like ones compress together. A second round drops the names.
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET topple POST_BUILD WORKING_DIRECTORY ${runtime}
  COMMAND ${WASM_OPT} -Oz --enable-exception-handling --enable-mutable-globals topple.wasm -o topple.wasm)

configure_file(${page}/index.html ${runtime}/index.html COPYONLY)
configure_file(player/topple.svg ${runtime}/icon.svg COPYONLY)

# The standard font, cut down to Latin. Other scripts come from the player's own fonts.
foreach(weight Regular Bold)
  string(TOLOWER inter-${weight}.woff2 name)
  list(APPEND fonts ${runtime}/${name})
  add_custom_command(OUTPUT ${runtime}/${name} VERBATIM
    COMMAND ${FONT_PYTHON} -m fontTools.subset ${INTER_FOLDER}/Inter-${weight}.otf --flavor=woff2 --no-hinting --desubroutinize
            --layout-features=kern,calt,mark
            --unicodes=20-17f,218-21b,2010-2026,20ac,2122,2190-2193,2212,2605,2665,2713
            --output-file=${runtime}/${name})
endforeach()
add_custom_target(fonts DEPENDS ${fonts})

# Last, since it says that the runtime is whole.
topple_stamp_web_sources(${PROJECT_BINARY_DIR}/stamp.txt "@stamp@")
add_custom_target(whole ALL COMMAND ${CMAKE_COMMAND} -E copy_if_different stamp.txt ${runtime}/version.txt DEPENDS stamp.txt)
add_dependencies(whole topple fonts)

set(licenses "This game was made with Topple. Its runtime holds these works by others.\n")
foreach(package libbox2d-dev libutf8proc-dev libfmt-dev libfast-float-dev libexpected-dev nlohmann-json3-dev emscripten fonts-inter)
  file(READ ${SYSTEM_DOCS}/${package}/copyright terms)
  string(APPEND licenses "\n\n==== ${package} ====\n\n${terms}")
endforeach()
file(WRITE ${runtime}/licenses.txt "${licenses}")
