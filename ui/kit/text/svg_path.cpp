#include "ui/kit/text/svg_path.h"

#include <QRegularExpression>

#include "core/common/text.h"

namespace triptych::ui {

namespace {

int argumentsOf(char command) {
  switch (toLower(command)) {
    case 'h':
    case 'v': return 1;
    case 's': return 4;
    case 'c': return 6;
    default: return 2;
  }
}

void addSegment(QPainterPath& path, char command, const std::vector<double>& numbers) {
  const QPointF here = path.currentPosition();
  const QPointF origin = command == toLower(command) ? here : QPointF();
  const auto point = [&](std::size_t k) {
    return origin + QPointF(numbers[2 * k], numbers[2 * k + 1]);
  };
  const int count = path.elementCount();
  const bool followsCurve =
      count > 1 && path.elementAt(count - 1).type == QPainterPath::CurveToDataElement;
  switch (toLower(command)) {
    case 'm': path.moveTo(point(0)); break;
    case 'h': path.lineTo(origin.x() + numbers[0], here.y()); break;
    case 'v': path.lineTo(here.x(), origin.y() + numbers[0]); break;
    case 'c': path.cubicTo(point(0), point(1), point(2)); break;
    case 's':
      path.cubicTo(followsCurve ? 2 * here - path.elementAt(count - 2) : here, point(0), point(1));
      break;
    default: path.lineTo(point(0));
  }
}

}  // namespace

QPainterPath parseSvgPath(std::string_view data) {
  static const QRegularExpression kToken(R"([A-Za-z]|[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)");
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  char command = 'M';
  std::vector<double> numbers;
  for (const QRegularExpressionMatch& match :
       kToken.globalMatch(QString::fromStdString(std::string(data)))) {
    if (const char first = match.captured()[0].toLatin1(); isLetter(first)) {
      command = first;
      numbers.clear();
      if (toLower(command) == 'z') path.closeSubpath();
      continue;
    }
    numbers.push_back(match.captured().toDouble());
    if (std::ssize(numbers) < argumentsOf(command)) continue;
    addSegment(path, command, numbers);
    numbers.clear();
    // Further pairs after a move are lines.
    if (toLower(command) == 'm') command = command == 'm' ? 'l' : 'L';
  }
  return path;
}

}  // namespace triptych::ui
