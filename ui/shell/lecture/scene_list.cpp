#include "ui/shell/lecture/scene_list.h"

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
    const QString title = document_.lecture()[place.row()].plainTitle().left(200).simplified();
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
  SceneDelegate(const Document& document, Thumbnails& thumbnails, QSize cell, QListView* list)
      : QStyledItemDelegate(list),
        list_(*list),
        document_(document),
        thumbnails_(thumbnails),
        cell_(cell) {}

  QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
    return cell_ * appliedStyle().scale;
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& place) const override {
    const Style style = appliedStyle();
    const bool current = place == list_.currentIndex();
    const QRectF whole = QRectF(option.rect).adjusted(1, 1, -1, -1);
    const double line = 22 * style.scale;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (current) {
      const bool focused = option.state.testFlag(QStyle::State_HasFocus);
      drawCard(*painter, whole, 8, style.tint(), QPen(style.accent(), focused ? 2 : 1));
    }
    if (!current && place.row() == document_.index())
      drawCard(*painter, whole, 8, Qt::NoBrush, QPen(style.muted(), 1, Qt::DashLine));
    thumbnails_.paint(*painter, whole.adjusted(4, 4, -4, -line), document_.lecture()[place.row()],
                      place.row());

    const Type type{qRound(12 * style.scale), current ? style.accent() : style.ink(), QFont::Medium,
                    Qt::AlignLeft};
    const QString title =
        QFontMetricsF(type.font())
            .elidedText(place.data().toString(), Qt::ElideRight, whole.width() - 12);
    drawLabel(*painter, whole.bottomLeft() + QPointF(6, -line / 2), title, type);
    painter->restore();
  }

 private:
  const QListView& list_;
  const Document& document_;
  Thumbnails& thumbnails_;
  QSize cell_;
};

}  // namespace

SceneList::SceneList(Document& document, Thumbnails& thumbnails, QSize cell) {
  auto* scenes = new SceneModel(document, this);
  setModel(scenes);
  setItemDelegate(new SceneDelegate(document, thumbnails, cell, this));
  setUniformItemSizes(true);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto refresh = [this, scenes, &document] {
    scenes->refresh();
    setCurrentIndex(scenes->index(document.index()));
  };
  connect(&document, &Document::changed, this, refresh);
  connect(&thumbnails, &Thumbnails::ready, this, [this] { viewport()->update(); });
  refresh();
}

}  // namespace triptych::ui
