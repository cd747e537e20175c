#include "ui/shell/scene/quotations.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

namespace {

Quotation asWords(const QString& words) {
  return {words, "\\text{" + words + '}'};
}

struct Quoting {
  Quotation operator()(std::monostate) const { return asWords(QObject::tr("none")); }
  Quotation operator()(bool truth) const {
    return asWords(truth ? QObject::tr("yes") : QObject::tr("no"));
  }
  Quotation operator()(Count count) const { return (*this)(integer(count)); }
  Quotation operator()(const Integer& number) const {
    const QString words = number < power(10, 18) ? inThrees(number, ',') : integerText(number);
    return {words, QString(words).replace(",", "{,}")};
  }
  Quotation operator()(const Fraction& value) const {
    if (value.get_den() == 1) return (*this)(Integer(value));
    if (fractionText(value).size() > 30) return (*this)(Estimate{toDouble(value)}, "≈ ");
    return {fractionText(value), fractionTex(value)};
  }
  Quotation operator()(const Estimate& estimate, const QString& prefix = {}) const {
    const QStringList parts = QString::number(estimate.value, 'g', 6).split('e');
    const QString words =
        prefix +
        (estimate.margin
             ? estimateText(estimate)
             : parts[0] + (parts.size() > 1 ? " × 10" + superscript(parts[1].toInt()) : ""));
    return {words, words};
  }
  Quotation operator()(const Word& word) const { return asWords(QString::fromStdString(word)); }
};

std::vector<Fact> quotedFacts(const Scene& scene, const Analysis& analysis, const View& view) {
  static const QRegularExpression kName(R"(\{\{ *(\w+) *\}\})");
  QSet<QString> names;
  const QString task = scene.task ? QString::fromStdString(scene.task->toJson().dump()) : QString();
  for (const QString& words : {scene.title, scene.text, scene.reveal, scene.paper.title,
                               scene.paper.text, scene.paper.answer, task})
    for (const QRegularExpressionMatch& match : kName.globalMatch(words.left(kLongestText)))
      names << match.captured(1);
  if (names.isEmpty()) return {};
  const Facts facts = analysis.facts(view.step);
  std::vector<Fact> quoted;
  for (const Fact& fact : facts.all())
    if (names.contains(QString::fromStdString(std::string(fact.name)))) quoted.push_back(fact);
  return quoted;
}

}  // namespace

Quotation quotationOf(const Fact& fact, const Analysis& analysis, const View& view) {
  if (view.hides(fact)) return asWords("?");
  return fact.isKnown() || analysis.missing().empty() ? std::visit(Quoting(), fact.value)
                                                      : asWords("…");
}

QMap<QString, Quotation> quotationsOf(const Scene& scene, const Analysis& analysis,
                                      const View& view) {
  QMap<QString, Quotation> quotations;
  for (const Fact& fact : quotedFacts(scene, analysis, view))
    quotations[QString::fromStdString(std::string(fact.name))] = quotationOf(fact, analysis, view);
  return quotations;
}

bool awaitsQuotations(const Scene& scene, const Analysis& analysis, const View& view) {
  return !analysis.missing().empty() &&
         !std::ranges::all_of(quotedFacts(scene, analysis, view), &Fact::isKnown);
}

Parts partsFor(const Scene& scene, const PageFigure& figure, const View& view) {
  return awaitsQuotations(scene, figure.analysis(), view) ? figure.analysis().missing()
                                                          : figure.needs(view);
}

}  // namespace triptych::ui
