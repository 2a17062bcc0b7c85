set(data ${CMAKE_INSTALL_DATADIR}/topple)
install(DIRECTORY projects templates DESTINATION ${data})
install(DIRECTORY build-web/runtime/ DESTINATION ${data}/web OPTIONAL)
install(FILES README.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/topple)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/topple)
install(FILES player/topple.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES editor/topple.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)

# These are compiled into the programs, so their packages may be absent where a game is exported.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/licenses)
foreach(package nlohmann-json3-dev libcli11-dev libexpected-dev libfast-float-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright licenses/${package}.txt COPYONLY)
  endif()
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/licenses DESTINATION ${data})
install(FILES /usr/share/doc/bootstrap-icons/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/topple
        RENAME bootstrap-icons-license.txt OPTIONAL)

# For programs that are run from the build folder. See player/desktop/installation.h.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/projects ${PROJECT_BINARY_DIR}/examples SYMBOLIC RESULT ignored)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/templates ${PROJECT_BINARY_DIR}/templates SYMBOLIC RESULT ignored)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build-web/runtime ${PROJECT_BINARY_DIR}/web SYMBOLIC RESULT ignored)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME topple)
set(CPACK_PACKAGE_CONTACT "The Topple project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game editor for people who do not program")
set(CPACK_PACKAGE_DESCRIPTION "Place objects, give them physics, say what happens with conditions and
actions, and export the game for the web or for Linux.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while it runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-inter, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, fonts-dejavu-core, fonts-noto-color-emoji, xdg-utils")
include(CPack)
