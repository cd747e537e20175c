#include "ui/hex/census_words.h"

#include <QObject>

namespace triptych::ui {

using namespace hex;

std::vector<Row> censusRows(const RunningCensus& census, const QString& heading) {
  const Facts facts = census.factsSoFar();
  return {{heading.arg(facts.at(fact::kCensusSide)), {}, kNoAnswer},
          rowOf(census.isComplete() ? QObject::tr("Colourings") : QObject::tr("Tested so far"),
                facts[fact::kColourings]),
          rowOf(QObject::tr("Black alone"), facts[fact::kBlackAlone]),
          rowOf(QObject::tr("White alone"), facts[fact::kWhiteAlone]),
          rowOf(QObject::tr("Both"), facts[fact::kBoth]),
          rowOf(QObject::tr("Neither"), facts[fact::kNeither])};
}

}  // namespace triptych::ui
