#include "ui/kit/paint/png.h"

#include <spng.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace triptych::ui {
namespace {

// The highest at which zlib still uses its fast method.
constexpr int kCompression = 3;

void check(int error) {
  if (error != SPNG_OK && error != SPNG_EOI)
    throw std::runtime_error(std::string("cannot make a PNG: ") + spng_strerror(error));
}

}  // namespace

QByteArray asPng(const QImage& drawing, double pixelsPerInch) {
  const bool isOpaque = !drawing.hasAlphaChannel();
  const QImage rows =
      drawing.convertToFormat(isOpaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888);
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> owner(spng_ctx_new(SPNG_CTX_ENCODER),
                                                             spng_ctx_free);
  spng_ctx* const encoder = owner.get();
  check(spng_set_option(encoder, SPNG_ENCODE_TO_BUFFER, 1));
  check(spng_set_option(encoder, SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING));
  check(spng_set_option(encoder, SPNG_IMG_COMPRESSION_LEVEL, kCompression));

  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(rows.width());
  header.height = static_cast<std::uint32_t>(rows.height());
  header.bit_depth = 8;
  header.color_type = isOpaque ? SPNG_COLOR_TYPE_TRUECOLOR : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  check(spng_set_ihdr(encoder, &header));
  const auto perMetre = static_cast<std::uint32_t>(qRound(pixelsPerInch / 0.0254));
  spng_phys density{.ppu_x = perMetre, .ppu_y = perMetre, .unit_specifier = 1};
  check(spng_set_phys(encoder, &density));

  // Qt pads its rows, so they go one by one.
  check(spng_encode_image(encoder, nullptr, 0, SPNG_FMT_PNG,
                          SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
  const std::size_t rowBytes = std::size_t{header.width} * (isOpaque ? 3 : 4);
  for (int y = 0; y < rows.height(); ++y)
    check(spng_encode_row(encoder, rows.constScanLine(y), rowBytes));
  std::size_t size = 0;
  int error = SPNG_OK;
  const std::unique_ptr<void, void (*)(void*)> file(spng_get_png_buffer(encoder, &size, &error),
                                                    std::free);
  check(error);
  return {static_cast<const char*>(file.get()), static_cast<qsizetype>(size)};
}

}  // namespace triptych::ui
