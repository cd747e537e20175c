triptych_library(kit core_pages_model Qt6::Widgets Qt6::Charts)
target_compile_definitions(ui_kit PUBLIC TRIPTYCH_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(ui_kit resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${resources})

triptych_small_library(duktape src/duktape.c URL https://duktape.org/duktape-2.7.0.tar.xz
  URL_HASH SHA256=90f8d2fa8b5567c6899830ddef2c03f3c27960b11aca222fa17aa7ac613c2890)
triptych_small_library(md4c src/md4c.c GIT_REPOSITORY https://github.com/mity/md4c.git
  GIT_TAG 7fc1815a5eeba2af7d6120a76202bf59f3b6e6e4) # 0.6.0
triptych_small_library(spng spng/spng.c GIT_REPOSITORY https://github.com/randy408/libspng.git
  GIT_TAG fb768002d4288590083a476af628e51c3f1d47cd) # 0.7.4
if(TARGET spng)
  find_package(ZLIB REQUIRED)
  target_link_libraries(spng PRIVATE ZLIB::ZLIB)
  target_compile_definitions(spng PUBLIC SPNG_STATIC)
endif()
# Whoever shares the precompiled header must share the definition that libspng may bring.
target_link_libraries(ui_kit PRIVATE small::duktape small::md4c PUBLIC small::spng)

# The fonts and KaTeX go into the program, so that it needs neither at run time.
find_path(INTER_DIR Inter-Regular.otf PATH_SUFFIXES share/fonts/opentype/inter fonts
          REQUIRED DOC "The folder of the font Inter")
find_path(DEJAVU_DIR DejaVuSans.ttf PATH_SUFFIXES share/fonts/truetype/dejavu fonts
          REQUIRED DOC "The folder of the DejaVu fonts")
function(embed_font family folder)
  string(MAKE_C_IDENTIFIER ${family} name)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  qt_add_resources(ui_kit ${name} BASE ${folder} PREFIX /fonts/${family} FILES ${ARGN})
endfunction()
embed_font(Inter ${INTER_DIR} Inter-Regular.otf Inter-Italic.otf Inter-Medium.otf Inter-SemiBold.otf
           Inter-SemiBoldItalic.otf Inter-Bold.otf Inter-BoldItalic.otf)
embed_font("DejaVu Sans" ${DEJAVU_DIR} DejaVuSans.ttf DejaVuSans-Bold.ttf)
embed_font("DejaVu Sans Mono" ${DEJAVU_DIR} DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf)
find_path(KATEX_DIR katex.min.js PATH_SUFFIXES share/javascript/katex lib/node_modules/katex/dist
          REQUIRED DOC "KaTeX's dist folder, with katex.min.js and fonts/")
file(GLOB katex_fonts ${KATEX_DIR}/fonts/*.ttf)
qt_add_resources(ui_kit katex BASE ${KATEX_DIR} PREFIX /katex FILES ${KATEX_DIR}/katex.min.js ${katex_fonts})

triptych_library(shell ui_kit)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(ui_shell manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

triptych_library(hats ui_kit core_pages_hats)
triptych_library(hex ui_kit core_pages_hex)
triptych_library(three_player ui_kit core_pages_three_player)

foreach(part kit shell hats hex three_player)
  triptych_uses_qt(ui_${part})
endforeach()
