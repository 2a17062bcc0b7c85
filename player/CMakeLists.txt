# Only desktop/ and app/ have Qt.
topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/render)
add_library(topple_player_render STATIC ${sources})
target_link_libraries(topple_player_render PUBLIC topple_base)
target_compile_options(topple_player_render PRIVATE -fno-math-errno -fno-trapping-math)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/runner)
add_library(topple_player_runner STATIC ${sources})
target_link_libraries(topple_player_runner PUBLIC topple_engine topple_player_render Threads::Threads)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/storage)
add_library(topple_player_storage STATIC ${sources})
target_link_libraries(topple_player_storage PUBLIC topple_model Threads::Threads)

# Apart from the desktop's, so that topple-cli does not load SDL.
topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/audio ${CMAKE_CURRENT_SOURCE_DIR}/gamepad ${CMAKE_CURRENT_SOURCE_DIR}/host)
add_library(topple_player_host STATIC ${sources})
target_link_libraries(topple_player_host PUBLIC topple_engine topple_player_storage PRIVATE PkgConfig::sdl2 PkgConfig::sdl2_mixer)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/desktop)
add_library(topple_player_desktop STATIC ${sources})
set_target_properties(topple_player_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(topple_player_desktop PUBLIC topple_player_render topple_player_runner topple_player_storage topple_exporter Qt6::Widgets PRIVATE Qt6::Svg)
# What is installed is found from the program's own folder, so that the whole tree can be moved.
file(RELATIVE_PATH data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/topple)
set_source_files_properties(desktop/installation.cpp PROPERTIES COMPILE_DEFINITIONS TOPPLE_INSTALLED_DATA="${data}")

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/app)
add_executable(topple-player ${sources})
target_link_libraries(topple-player PRIVATE topple_player_desktop topple_player_host CLI11::CLI11)
qt_add_resources(topple-player player_logo PREFIX /logo FILES topple.svg)
install(TARGETS topple-player)

# scripts/build-web links it. Here it is only compiled, so that every build checks it.
if(TOPPLE_TESTS)
  topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/web)
  add_library(topple_player_web OBJECT ${sources})
  target_link_libraries(topple_player_web PRIVATE topple_engine)
  target_compile_options(topple_player_web PRIVATE -O0)
endif()
