# No Qt in the first two: they serve every front end.
topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/render)
add_library(topple_player_render STATIC ${sources})
target_link_libraries(topple_player_render PUBLIC topple_base)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/runner)
add_library(topple_player_runner STATIC ${sources})
target_link_libraries(topple_player_runner PUBLIC topple_engine Threads::Threads)

topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/desktop)
add_library(topple_player_desktop STATIC ${sources})
set_target_properties(topple_player_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(topple_player_desktop PUBLIC topple_player_render topple_player_runner Qt6::Widgets PRIVATE Qt6::Svg)
