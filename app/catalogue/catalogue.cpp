#include "app/catalogue/catalogue.h"

#include <QObject>

#include "ui/hats/diagram/diagram_page.h"
#include "ui/hats/graphs/graphs_page.h"
#include "ui/hats/proof/proof_page.h"
#include "ui/hats/table/table_page.h"
#include "ui/hex/fixed_point/fixed_point_page.h"
#include "ui/hex/play/play_page.h"
#include "ui/hex/random/random_page.h"
#include "ui/hex/small_boards/small_boards_page.h"
#include "ui/hex/sperner/sperner_page.h"
#include "ui/hex/surfaces/surfaces_page.h"
#include "ui/hex/walk/walk_page.h"
#include "ui/three_player/derivation/derivation_page.h"
#include "ui/three_player/states/states_page.h"
#include "ui/three_player/variants/variants_page.h"

namespace triptych {

const ui::Catalogue& catalogue() {
  static const ui::Catalogue kCatalogue{
      {QObject::tr("Hats"),
       QObject::tr(
           "Each player sees only her neighbours' hats. Can one of them always guess her own?"),
       {ui::diagramPage(), ui::tablePage(), ui::proofPage(), ui::graphsPage()},
       "hats-lecture"},
      {QObject::tr("Hex"),
       QObject::tr(
           "However a Hex board is filled, someone has won. A walk with no choices shows why."),
       {ui::walkPage(), ui::playPage(), ui::smallBoardsPage(), ui::fixedPointPage(),
        ui::spernerPage(), ui::surfacesPage(), ui::randomPage()},
       "hex-lecture"},
      {QObject::tr("Three players"),
       QObject::tr("The winner stays. How long until everyone has beaten everyone?"),
       {ui::statesPage(), ui::derivationPage(), ui::variantsPage()},
       "three-player-lecture"},
  };
  return kCatalogue;
}

}  // namespace triptych
