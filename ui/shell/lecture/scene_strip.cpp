#include "ui/shell/lecture/scene_strip.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

class SceneModel : public QAbstractListModel {
 public:
  SceneModel(Document& document, QObject* parent)
      : QAbstractListModel(parent), document_(document) {}

  void refresh() {
    if (rows_ == document_.lecture().size()) {
      if (rows_ > 0) emit dataChanged(index(0), index(rows_ - 1));
      return;
    }
    beginResetModel();
    rows_ = document_.lecture().size();
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
  QVariant data(const QModelIndex& place, int role) const override {
    if (place.row() >= document_.lecture().size()) return {};
    const QString title = document_.lecture()[place.row()].title.left(200).simplified();
    if (role == Qt::ToolTipRole) return toolTipFor(title);
    return role == Qt::DisplayRole ? QString::number(place.row() + 1) + "  " + title : QVariant();
  }
  Qt::ItemFlags flags(const QModelIndex& place) const override {
    return QAbstractListModel::flags(place) |
           (place.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
  }
  Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
  bool moveRows(const QModelIndex&, int from, int, const QModelIndex&, int before) override {
    document_.move(from, before > from ? before - 1 : before);
    return true;
  }

 private:
  Document& document_;
  int rows_ = 0;
};

class SceneDelegate : public QStyledItemDelegate {
 public:
  SceneDelegate(const Document& document, Thumbnails& thumbnails, QObject* parent)
      : QStyledItemDelegate(parent), document_(document), thumbnails_(thumbnails) {}

  QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
    return {1, qRound(124 * appliedStyle().scale)};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& place) const override {
    const Style style = appliedStyle();
    const bool current = place.row() == document_.index();
    const QRectF whole = QRectF(option.rect).adjusted(1, 1, -1, -1);
    const double line = 22 * style.scale;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (current) {
      const bool focused = option.state.testFlag(QStyle::State_HasFocus);
      drawCard(*painter, whole, 8, style.tint(), QPen(style.accent(), focused ? 2 : 1));
    }
    thumbnails_.paint(*painter, whole.adjusted(4, 4, -4, -line), document_.lecture()[place.row()]);

    const Type type{qRound(12 * style.scale), current ? style.accent() : style.ink(), QFont::Medium,
                    Qt::AlignLeft};
    const QString title =
        QFontMetricsF(type.font())
            .elidedText(place.data().toString(), Qt::ElideRight, whole.width() - 12);
    drawLabel(*painter, whole.bottomLeft() + QPointF(6, -line / 2), title, type);
    painter->restore();
  }

 private:
  const Document& document_;
  Thumbnails& thumbnails_;
};

}  // namespace

SceneStrip::SceneStrip(Director& director, Thumbnails& thumbnails) : director_(director) {
  Document& document = director.document();
  auto* scenes = new SceneModel(document, this);
  setModel(scenes);
  setItemDelegate(new SceneDelegate(document, thumbnails, this));
  setObjectName("strip");
  setAccessibleName(tr("Scenes"));
  setUniformItemSizes(true);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setDragDropMode(InternalMove);

  connect(&document, &Document::changed, this, [this, scenes] {
    scenes->refresh();
    setCurrentIndex(scenes->index(director_.document().index()));
  });
  connect(this, &QListView::pressed, this,
          [this](const QModelIndex& place) { director_.showScene(place.row()); });
  connect(&thumbnails, &Thumbnails::ready, this, [this] { viewport()->update(); });
}

void SceneStrip::keyPressEvent(QKeyEvent* event) {
  const int index = director_.document().index();
  switch (event->key()) {
    case Qt::Key_Up: director_.showScene(index - 1); break;
    case Qt::Key_Down: director_.showScene(index + 1); break;
    case Qt::Key_Delete:
      if (director_.workspace().editsScene()) director_.document().remove();
      break;
    default: event->ignore();
  }
}

void SceneStrip::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (director_.document().scene()) return;
  QPainter painter(viewport());
  const Style style = appliedStyle();
  drawParagraph(painter, viewport()->rect().adjusted(6, 24, -6, 0),
                tr("No scenes yet.\n\nSet up a page as you want to show it, then press S."),
                {qRound(13 * style.scale), style.muted()});
}

}  // namespace triptych::ui
