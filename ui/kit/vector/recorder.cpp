#include "ui/kit/vector/recorder.h"

#include <QPaintEngine>
#include <QScopedValueRollback>

#include <climits>
#include <optional>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

class Recorder : public QPaintEngine {
 public:
  // QPainter turns whatever is left out here into images.
  explicit Recorder(QSize size)
      : QPaintEngine(PrimitiveTransform | PixmapTransform | AlphaBlend | PainterPaths |
                     Antialiasing | ConstantOpacity | PaintOutsidePaintEvent),
        picture{size, {}} {}

  Type type() const override { return User; }
  bool begin(QPaintDevice*) override { return true; }
  bool end() override { return true; }

  void updateState(const QPaintEngineState& changed) override {
    isClipStale_ = isClipStale_ ||
                   changed.state().testAnyFlags(DirtyClipPath | DirtyClipRegion | DirtyClipEnabled);
  }

  void drawPath(const QPainterPath& path) override { addShape(path, painter()->brush(), false); }

  void drawEllipse(const QRectF& area) override {
    QPainterPath path;
    path.addEllipse(area);
    const QTransform toPage = painter()->transform();
    addShape(path, painter()->brush(),
             toPage.type() <= QTransform::TxScale &&
                 qFuzzyCompare(toPage.mapRect(area).width(), toPage.mapRect(area).height()));
  }

  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    if (mode != PolylineMode) path.closeSubpath();
    addShape(path, mode == PolylineMode ? QBrush() : painter()->brush(), false);
  }

  void drawTextItem(const QPointF& origin, const QTextItem& item) override {
    // Glyphs that were placed one by one have no text, and become outlines.
    if (item.text().isEmpty()) {
      QPaintEngine::drawTextItem(origin, item);
      return;
    }
    const bool isJustified = alignment == Qt::AlignJustify;
    const TextMark text{
        .text = item.text(),
        .font = item.font(),
        .colour = faded(painter()->pen().color()),
        .width = item.width(),
        .anchor = isJustified ? 0 : shareOf(alignment),
        .toPage = QTransform::fromTranslate(origin.x(), origin.y()) * painter()->transform(),
        .keepsWidth = isJustified};
    if (joinsLast(text) || text.text.trimmed().isEmpty()) return;
    add(text, text.toPage.mapRect(
                  QRectF(0, -item.ascent(), item.width(), item.ascent() + item.descent())));
  }

  void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
    drawImage(area, pixmap.toImage(), part, Qt::AutoColor);
  }

  void drawImage(const QRectF& area, const QImage& image, const QRectF& part,
                 Qt::ImageConversionFlags) override {
    QImage shown = image.copy(part.toRect());
    shown.setDevicePixelRatio(1);
    const QTransform toArea(area.width() / part.width(), 0, 0, area.height() / part.height(),
                            area.left(), area.top());
    add(ImageMark{shown, toArea * painter()->transform()}, painter()->transform().mapRect(area));
  }

  void addFormula(FormulaMark formula) {
    formula.toPage *= painter()->transform();
    formula.colour = faded(formula.colour);
    add(formula, formula.toPage.mapRect(QRectF(0, -1, formula.width, 1.5)));
  }

  VectorPicture picture;
  Qt::Alignment alignment = Qt::AlignHCenter;
  bool isInFormula = false;

 private:
  QColor faded(QColor colour) const {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
    return colour;
  }

  void addShape(const QPainterPath& path, const QBrush& brush, bool isCircle) {
    ShapeMark shape{.path = painter()->transform().map(path),
                    .fill = {},
                    .isCircle = isCircle,
                    .isOfFormula = isInFormula};
    if (brush.style() != Qt::NoBrush && brush.color().alpha() > 0)
      shape.fill = faded(brush.color());
    if (const QPen& pen = painter()->pen(); pen.style() != Qt::NoPen && pen.color().alpha() > 0) {
      shape.pen = pen;
      shape.pen.setColor(faded(pen.color()));
      shape.pen.setWidthF(pen.isCosmetic() ? std::max(1.0, pen.widthF())
                                           : pen.widthF() * scaleOf(painter()->transform()));
      shape.pen.setCosmetic(false);
    }
    const bool isStroked = shape.pen.style() != Qt::NoPen;
    if (path.isEmpty() || !(isStroked || shape.fill.isValid())) return;
    const double reach = isStroked ? shape.pen.widthF() : 0;
    add(shape, shape.path.controlPointRect().adjusted(-reach, -reach, reach, reach));
  }

  // Qt hands over a line in pieces, where it changes script or needs another font for a sign.
  bool joinsLast(const TextMark& text) {
    auto* last =
        picture.marks.empty() ? nullptr : std::get_if<TextMark>(&picture.marks.back().content);
    if (last == nullptr || last->font != text.font || last->colour != text.colour ||
        last->anchor != text.anchor || text.text.isRightToLeft() || last->text.isRightToLeft() ||
        (last->toPage.map(QPointF(last->width, 0)) - text.toPage.map(QPointF())).manhattanLength() >
            0.1)
      return false;
    last->text += text.text;
    last->width += text.width;
    return true;
  }

  void add(decltype(Mark::content) content, const QRectF& bounds) {
    if (std::exchange(isClipStale_, false)) {
      const QPainterPath clip = visibleArea();
      if (!clip_ || *clip_ != clip) clip_ = std::make_shared<QPainterPath>(clip);
    }
    if (!bounds.intersects(clip_->boundingRect())) return;
    const bool fits = clip_->contains(bounds.adjusted(0.01, 0.01, -0.01, -0.01));
    picture.marks.push_back(
        {std::move(content), fits ? nullptr : clip_, bounds & clip_->boundingRect()});
  }

  QPainterPath visibleArea() const {
    QPainterPath page;
    page.addRect({{}, picture.size});
    return painter()->hasClipping() ? page & painter()->transform().map(painter()->clipPath())
                                    : page;
  }

  std::shared_ptr<const QPainterPath> clip_;
  bool isClipStale_ = true;
};

class RecordingDevice : public QPaintDevice {
 public:
  explicit RecordingDevice(Recorder& recorder) : recorder_(recorder) {}

  QPaintEngine* paintEngine() const override { return &recorder_; }

 protected:
  int metric(PaintDeviceMetric wanted) const override {
    const QSize size = recorder_.picture.size.toSize();
    switch (wanted) {
      case PdmWidth: return size.width();
      case PdmHeight: return size.height();
      case PdmDepth: return 32;
      case PdmNumColors: return INT_MAX;
      case PdmDevicePixelRatio: return 1;
      case PdmDpiX:
      case PdmDpiY:
      case PdmPhysicalDpiX:
      case PdmPhysicalDpiY: return kUnitsPerInch;
      case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
      default: return 0;
    }
  }

 private:
  Recorder& recorder_;
};

Recorder* recorderOf(const QPainter& painter) {
  return dynamic_cast<Recorder*>(painter.paintEngine());
}

}  // namespace

VectorPicture record(QSize size, const std::function<void(QPainter&)>& paint) {
  Recorder recorder(size);
  RecordingDevice device(recorder);
  QPainter painter(&device);
  paint(painter);
  painter.end();
  return std::move(recorder.picture);
}

void paintAligned(QPainter& painter, Qt::Alignment alignment, const std::function<void()>& paint) {
  std::optional<QScopedValueRollback<Qt::Alignment>> aligning;
  if (Recorder* recorder = recorderOf(painter)) aligning.emplace(recorder->alignment, alignment);
  paint();
}

void paintAsFormula(QPainter& painter, FormulaMark formula, const std::function<void()>& paint) {
  std::optional<QScopedValueRollback<bool>> within;
  if (Recorder* recorder = recorderOf(painter)) {
    recorder->addFormula(std::move(formula));
    within.emplace(recorder->isInFormula, true);
  }
  paint();
}

}  // namespace triptych::ui
