#include "actors.hpp"

namespace blockout {

void drawLedge(Canvas& canvas, Vector2 topLeft, float width, float height) {
    canvas.setFillColor(palette::night);
    canvas.fillRect(topLeft.x, topLeft.y, width, height);
    canvas.setFillColor(palette::mint);
    canvas.fillRect(topLeft.x, topLeft.y, width, 6);
}

void drawHero(Canvas& canvas, Vector2 center) {
    fillPolygon(canvas, shapes::triangle(24), {center.x, center.y - 34}, palette::coral);
    fillPolygon(canvas, shapes::rectangle(36, 44), center, palette::paper);
    fillCircle(canvas, {center.x, center.y - 8}, 3, palette::night);
    fillCircle(canvas, {center.x + 11, center.y - 8}, 3, palette::night);
    fillSlice(canvas, {center.x + 5, center.y + 2}, 7, 0, pi, palette::night);
}

void drawEnemy(Canvas& canvas, Vector2 center) {
    fillPolygon(canvas, shapes::star(11, 32, 21), center, palette::coral);
    fillCircle(canvas, center, 12, palette::paper);
    fillCircle(canvas, {center.x - 4, center.y}, 5, palette::night);
}

void drawPrize(Canvas& canvas, Vector2 center) {
    fillPolygon(canvas, shapes::star(5, 17, 8), center, palette::sun);
    strokePolygon(canvas, shapes::regularPolygon(6, 26), center, palette::paper, 2);
}

}  // namespace blockout
