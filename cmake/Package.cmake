# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/packaging)
set(id org.triptych.Triptych)

if(WIN32)
  install(TARGETS triptych terminal_launcher DESTINATION .)
  return()
endif()
install(TARGETS triptych)
install(FILES ${desktop}/copyright CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/triptych)

# Compressed, as Debian asks. The gzip of CMake's own would record the time of the build.
find_program(GZIP gzip REQUIRED)
add_custom_command(
  OUTPUT triptych.1.gz
  COMMAND ${GZIP} -9 --no-name --stdout ${desktop}/triptych.1 > triptych.1.gz
  DEPENDS ${desktop}/triptych.1
  VERBATIM)
add_custom_target(manual_page ALL DEPENDS triptych.1.gz)
install(FILES ${PROJECT_BINARY_DIR}/triptych.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
if(APPLE)
  return()
endif()

install(FILES ${desktop}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/icons/triptych.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME triptych)
set(CPACK_PACKAGE_CONTACT "The Triptych developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for the hat game, Hex and the winner-stays game")
set(CPACK_PACKAGE_DESCRIPTION "Live figures for teaching three results: the three-colour hat game on a
cycle, the impossibility of a draw in Hex, and the length of a three-player
game in which the winner stays. It presents lectures and prints worksheets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
include(CPack)
