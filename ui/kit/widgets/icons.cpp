#include "ui/kit/widgets/icons.h"

#include <map>

#include "ui/kit/text/svg_path.h"

namespace triptych::ui {
namespace {

constexpr double kSide = 24;

struct Icon {
  /// In SVG's notation, within a square of `kSide`.
  std::string_view path;
  double lineWidth;
  bool isFilled = false;
};

const Icon& iconNamed(const QString& name) {
  static const std::map<QString, Icon> kIcons{
      {"back", {"M15 6l-7 6 7 6", 2.2}},
      {"board", {"M3 5h18v12H3zM8 21l2-4M16 21l-2-4", 2}},
      {"delete", {"M5 7h14M10 4h4M7 7l1 13h8l1-13", 2.2}},
      {"down", {"M6 10l6 6 6-6", 2.2}},
      {"eraser", {"M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h12", 2}},
      {"first", {"M6 6v12M18 6l-7 6 7 6", 2.2}},
      {"forward", {"M9 6l7 6-7 6", 2.2}},
      {"highlighter", {"M8 15l-2-2 9-9 5 5-9 9zM8 15l-3 3h5M4 22h16", 2}},
      {"last", {"M18 6v12M6 6l7 6-7 6", 2.2}},
      {"minus", {"M6 12h12", 2.2}},
      {"overview", {"M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z", 2}},
      {"pause", {"M7.5 6h2v12h-2zM14.5 6h2v12h-2z", 2.2, true}},
      {"pen", {"M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", 2}},
      {"play", {"M8.5 6l10 6-10 6z", 2.2, true}},
      {"plus", {"M12 6v12M6 12h12", 2.2}},
      {"sidebar", {"M4 6.5h16M4 12h16M4 17.5h16", 2.2}},
      {"text", {"M5 7V5h14v2M12 5v14M9 19h6", 2}},
      {"up", {"M6 14l6-6 6 6", 2.2}},
  };
  return kIcons.at(name);
}

}  // namespace

void drawIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& colour) {
  const Icon& icon = iconNamed(name);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(area.topLeft());
  painter.scale(area.width() / kSide, area.height() / kSide);
  painter.setPen(QPen(colour, icon.lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(icon.isFilled ? QBrush(colour) : QBrush());
  painter.drawPath(parseSvgPath(icon.path));
  painter.restore();
}

}  // namespace triptych::ui
