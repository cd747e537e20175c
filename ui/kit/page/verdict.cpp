#include "ui/kit/page/verdict.h"

#include <QObject>

#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

namespace {

struct InWords {
  QString operator()(std::monostate) const { return QObject::tr("none"); }
  QString operator()(bool truth) const { return truth ? QObject::tr("yes") : QObject::tr("no"); }
  QString operator()(Count count) const { return grouped(count); }
  QString operator()(const Integer& integer) const { return integerText(integer); }
  QString operator()(const Fraction& fraction) const { return fractionText(fraction); }
  QString operator()(const Estimate& estimate) const { return estimateText(estimate); }
  QString operator()(const Word& word) const { return QString::fromStdString(word); }
};

}  // namespace

Row rowOf(const QString& label, const Fact& fact, const QString& detail) {
  Row row{label, std::visit(InWords(), fact.value), fact, detail};
  if (const auto* integer = std::get_if<Integer>(&fact.value);
      integer != nullptr && isRounded(*integer))
    row.detail = inThrees(*integer, ' ');
  return row;
}

Verdict asShown(Verdict verdict, const View& view) {
  if (!view.answersHidden) return verdict;
  for (Row& row : verdict.rows)
    if (view.hides(row.about)) row = {row.label, "?", row.about};
  return {.headline = verdict.question,
          .question = verdict.question,
          .rows = std::move(verdict.rows),
          .basis = {},
          .isAList = verdict.isAList};
}

}  // namespace triptych::ui
