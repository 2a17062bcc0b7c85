topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(topple_editor STATIC ${sources})
set_target_properties(topple_editor PROPERTIES AUTOMOC ON)
target_link_libraries(topple_editor PUBLIC topple_player_desktop Qt6::Svg)
target_precompile_headers(topple_editor PRIVATE <QtWidgets>)

find_path(BOOTSTRAP_ICONS_DIR play-fill.svg PATH_SUFFIXES share/bootstrap-icons/svg
          DOC "The folder of the Bootstrap Icons SVG files" REQUIRED)
file(GLOB icons ${BOOTSTRAP_ICONS_DIR}/*.svg)
qt_add_resources(topple_editor icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
