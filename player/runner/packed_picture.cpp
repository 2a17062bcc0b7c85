#include "player/runner/packed_picture.h"

#include <tuple>

namespace topple {
namespace {

template <class T>
size_t roomOf(const std::vector<T>& items) {
    return items.capacity() * sizeof(T);
}

size_t roomOfPolygons(const std::vector<Polygon>& polygons) {
    size_t bytes = roomOf(polygons);
    for (const Polygon& polygon : polygons)
        bytes += roomOf(polygon);
    return bytes;
}

size_t roomOfLayer(const DrawLayer& layer) {
    size_t bytes = roomOf(layer.items) + roomOf(layer.bodies) + roomOf(layer.marks);
    for (const BodyOutline& body : layer.bodies)
        bytes += roomOf(body.points);
    for (const PhysicsMark& mark : layer.marks)
        bytes += roomOf(mark.points);
    return bytes;
}

size_t roomOfTexts(const std::vector<TextBlock>& texts) {
    size_t bytes = roomOf(texts);
    for (const TextBlock& text : texts)
        bytes += text.text.size() + text.font.size();
    return bytes;
}

// Without its shapes and patches, which pictures share.
size_t roomOfPicture(const DrawList& list) {
    size_t bytes = sizeof(list) + roomOf(list.layers) + roomOf(list.images) + roomOf(list.polygonSets) +
                   roomOfTexts(list.texts) + roomOf(list.paths) + roomOf(list.patchSets);
    for (const DrawLayer& layer : list.layers)
        bytes += roomOfLayer(layer);
    for (const std::string& path : list.images)
        bytes += path.size();
    for (const std::vector<Polygon>& polygons : list.polygonSets)
        bytes += roomOfPolygons(polygons);
    return bytes;
}

size_t roomOfShape(const PathShape& shape) {
    size_t bytes = sizeof(shape) + roomOfPolygons(shape.area) + roomOf(shape.strokes);
    for (const Stroke& stroke : shape.strokes)
        bytes += roomOf(stroke.points);
    return bytes;
}

// In all but their positions and angles. The binding fails to compile when an item gains a member.
bool looksAlike(const DrawItem& a, const DrawItem& b) {
    const auto& [figure, color, opacity, resource, placement, tileSize, uid, part, tint, blend, source, tileOffset,
                 cornerRadius] = a;
    return placement.size == b.placement.size && placement.origin == b.placement.origin &&
           std::tie(figure, color, opacity, resource, tileSize, uid, part, tint, blend, source, tileOffset,
                    cornerRadius) == std::tie(b.figure, b.color, b.opacity, b.resource, b.tileSize, b.uid, b.part,
                                              b.tint, b.blend, b.source, b.tileOffset, b.cornerRadius);
}

bool differOnlyInScrollAndItems(const DrawLayer& a, const DrawLayer& b) {
    return a.items.size() == b.items.size() && a.zoom == b.zoom && a.angle == b.angle && a.opacity == b.opacity &&
           a.background == b.background && a.bodies.empty() && b.bodies.empty() && a.marks.empty() && b.marks.empty();
}

} // namespace

PackedPicture::PackedPicture(std::shared_ptr<const DrawList> picture, const PackedPicture* before)
    : paths_(picture->paths), patchSets_(picture->patchSets) {
    // What has moved once stays apart from the base, so that is renewed now and then.
    constexpr size_t kLongestRun = 120;
    if (before != nullptr && before->age_ < kLongestRun && packAfter(*before, *picture)) {
        base_ = before->base_;
        age_ = before->age_ + 1;
    } else {
        base_ = std::move(picture);
    }
}

bool PackedPicture::packAfter(const PackedPicture& before, const DrawList& picture) {
    const DrawList& base = *before.base_;
    if (base.viewport != picture.viewport || base.background != picture.background ||
        base.isPixelArt != picture.isPixelArt || base.images != picture.images || base.snapshots != picture.snapshots ||
        base.polygonSets != picture.polygonSets ||
        !std::equal(base.layers.begin(), base.layers.end(), picture.layers.begin(), picture.layers.end(),
                    differOnlyInScrollAndItems))
        return false;
    moves_.reserve(before.moves_.size());
    changes_.reserve(before.changes_.size());
    size_t number = 0;
    bool hasScrolled = false;
    for (size_t layer = 0; layer < base.layers.size(); ++layer) {
        hasScrolled = hasScrolled || base.layers[layer].scroll != picture.layers[layer].scroll;
        const DrawItem* was = base.layers[layer].items.data();
        for (const DrawItem& item : picture.layers[layer].items) {
            if (!looksAlike(item, *was))
                changes_.emplace_back(number, item);
            else if (was->placement.position != item.placement.position || was->placement.angle != item.placement.angle)
                moves_.push_back({number, item.placement.position, item.placement.angle});
            ++number;
            ++was;
        }
    }
    scrolls_.reserve(hasScrolled ? picture.layers.size() : 0);
    for (size_t layer = 0; hasScrolled && layer < picture.layers.size(); ++layer)
        scrolls_.push_back(picture.layers[layer].scroll);
    if ((before.texts_ ? *before.texts_ : base.texts) == picture.texts)
        texts_ = before.texts_;
    else
        texts_ = std::make_shared<const std::vector<TextBlock>>(picture.texts);
    return true;
}

std::shared_ptr<const DrawList> PackedPicture::unpacked() const {
    if (age_ == 0)
        return base_;
    DrawList list = *base_;
    std::vector<DrawItem*> items;
    for (DrawLayer& layer : list.layers)
        for (DrawItem& item : layer.items)
            items.push_back(&item);
    for (const Move& move : moves_) {
        items[move.item]->placement.position = move.position;
        items[move.item]->placement.angle = move.angle;
    }
    for (const auto& [number, item] : changes_)
        *items[number] = item;
    for (size_t layer = 0; layer < scrolls_.size(); ++layer)
        list.layers[layer].scroll = scrolls_[layer];
    if (texts_)
        list.texts = *texts_;
    list.paths = paths_;
    list.patchSets = patchSets_;
    return std::make_shared<const DrawList>(std::move(list));
}

size_t PackedPicture::bytesAfter(const PackedPicture* before) const {
    size_t bytes =
        sizeof(*this) + roomOf(scrolls_) + roomOf(moves_) + roomOf(changes_) + roomOf(paths_) + roomOf(patchSets_);
    if (texts_ && (before == nullptr || before->texts_ != texts_))
        bytes += roomOfTexts(*texts_);
    if (before == nullptr || before->base_ != base_)
        bytes += roomOfPicture(*base_);
    for (size_t index = 0; index < paths_.size(); ++index)
        if (const auto& shape = paths_[index].shape;
            shape && (before == nullptr || index >= before->paths_.size() || before->paths_[index].shape != shape))
            bytes += roomOfShape(*shape);
    for (size_t index = 0; index < patchSets_.size(); ++index)
        if (const auto& patches = patchSets_[index].patches;
            patches &&
            (before == nullptr || index >= before->patchSets_.size() || before->patchSets_[index].patches != patches))
            bytes += roomOf(*patches);
    return bytes;
}

} // namespace topple
