#pragma once

#include <QHash>
#include <QStringList>

#include "ui/kit/vector/marks.h"

namespace triptych::ui {

/// Plain text for XML or HTML, between tags or in double quotes.
QString escapedForMarkup(QString text);

/// For the attribute of that name.
QString viewBoxOf(const QRectF& area);

/// Writes any number of pictures, which share the shapes that recur and their clips.
class SvgWriter {
 public:
  /// Marks that follow each other and look alike make one `<g>` element.
  QStringList groupsOf(const VectorPicture& picture);
  /// The `<defs>` element that the groups so far refer to.
  QString definitions() const { return "<defs>" + definitions_ + "</defs>"; }

 private:
  QString shapeElement(const ShapeMark& shape, const QString& data, bool recurs);
  QString clipName(const QPainterPath& clip);

  /// These two are by a path's data.
  QHash<QString, QString> shapes_;
  QHash<QString, QString> clips_;
  QString definitions_;
};

/// A file that needs no other. Its text stays text.
QByteArray asSvg(const VectorPicture& picture, const QString& title);

}  // namespace triptych::ui
