# Only the last has Qt: the others serve every front end.
topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/render)
add_library(topple_player_render STATIC ${sources})
target_link_libraries(topple_player_render PUBLIC topple_base)
target_compile_options(topple_player_render PRIVATE -fno-math-errno -fno-trapping-math)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/runner)
add_library(topple_player_runner STATIC ${sources})
target_link_libraries(topple_player_runner PUBLIC topple_engine Threads::Threads)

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
target_link_libraries(topple_player_desktop PUBLIC topple_player_render topple_player_runner topple_player_storage Qt6::Widgets PRIVATE Qt6::Svg)
