#include "ui/kit/text/formula_setter.h"

#include <QRegularExpression>

#include "core/common/text.h"

namespace triptych::ui {

void FormulaSetter::noteError(const QString& sentence) {
  if (!errors_.contains(sentence)) errors_ << sentence;
}

void FormulaSetter::noteUnknownFact(const QString& name) {
  noteError(QObject::tr("This scene has no fact called %1.").arg(name.left(60)));
}

QString FormulaSetter::withFacts(const QString& written) {
  static const QRegularExpression kFact(R"(\{\{ *(\w+) *\}\})");
  static const QRegularExpression kWord("^[a-z]{4}");
  // TeX would take the sign in 50% for the start of a comment.
  static const QRegularExpression kPercent(R"(([\d}] ?)%)");
  QString source;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : kFact.globalMatch(written)) {
    const auto fact = sources_.facts.find(match.captured(1));
    if (fact != sources_.facts.end()) {
      source += written.mid(done, match.capturedStart() - done) + '{' + fact->tex + '}';
      done = match.capturedEnd();
    } else if (match.captured(1).contains(kWord)) {
      noteUnknownFact(match.captured(1));
    }
  }
  source += written.mid(done);
  return source.contains('\n') ? source : source.replace(kPercent, "\\1\\%");
}

std::shared_ptr<const Typeset> FormulaSetter::set(const QString& written, bool isDisplayed) {
  static const QRegularExpression kDefinition(
      R"(^\s*\\((re)?newcommand|g?def|DeclareMathOperator)\b)");
  const QString source = withFacts(written);
  // After one formula has run away, others like it could hold the window up for minutes.
  if (hasRunAway_ || ++count > kMostFormulas) {
    if (!hasRunAway_) noteError(QObject::tr("A text has at most %1 formulas.").arg(kMostFormulas));
    return std::make_shared<Typeset>(Typeset{{}, QObject::tr("it was not tried")});
  }
  auto made = typeset({source, isDisplayed, macros_});
  hasRunAway_ = made->ranAway;
  if (!made->error.isEmpty()) {
    noteError(QObject::tr("The formula %1 cannot be set: %2.")
                  .arg(QString::fromStdString(inQuotes(written.simplified().toStdString())),
                       made->error));
  } else if (source.contains(kDefinition)) {
    macros_ += '\n' + source;
  }
  return made;
}

}  // namespace triptych::ui
