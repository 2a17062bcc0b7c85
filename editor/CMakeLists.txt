topple_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(topple_editor STATIC ${sources})
set_target_properties(topple_editor PROPERTIES AUTOMOC ON)
target_link_libraries(topple_editor PUBLIC topple_player_desktop topple_player_host topple_importer Qt6::Network Qt6::Svg)
target_precompile_headers(topple_editor PRIVATE <QtWidgets>)

find_path(BOOTSTRAP_ICONS_DIR play-fill.svg PATH_SUFFIXES share/bootstrap-icons/svg
          DOC "The folder of the Bootstrap Icons SVG files" REQUIRED)
file(GLOB icons ${BOOTSTRAP_ICONS_DIR}/*.svg)
qt_add_resources(topple_editor icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
qt_add_resources(topple_editor own_icons PREFIX /icons BASE window FILES window/floppy-disk.svg)
qt_add_resources(topple_editor logo PREFIX /logo BASE ../player FILES ../player/topple.svg)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
  get_filename_component(name ${translation} NAME_WE)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${translation} VERBATIM
                     COMMAND Qt6::lrelease -silent ${translation} -qm ${compiled})
  qt_add_resources(topple_editor ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()

file(GLOB guide CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/first-game*.md ${PROJECT_SOURCE_DIR}/docs/images/first-game-*)
qt_add_resources(topple_editor guide PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${guide})

add_executable(topple main.cpp)
target_link_libraries(topple PRIVATE topple_editor CLI11::CLI11)

install(TARGETS topple)
