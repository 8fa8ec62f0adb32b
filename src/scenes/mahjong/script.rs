//! The deal, step by step.

use super::layout::{self, Walls};
use super::rules::{Draw, SEATS, STACKS, STACKS_PER_SIDE, Seat};
use super::table::Table;
use super::tile::TILE_COUNT;

// excerpt-start
pub(super) async fn play(table: &Table<'_>) {
    let stage = table.stage;
    stage.span("Set up the board", set_up_board(table)).await;
    stage.span("Form the box", form_box(table)).await;
    stage.span("Open the wall", open_wall(table)).await;
    let seats = SEATS.map(|seat| stage.lane(seat.name(), fill_hand(table, seat)));
    stage.all(seats).await;
}

async fn fill_hand(table: &Table<'_>, seat: Seat) {
    let stage = table.stage;
    stage.span("Deal", receive_hand(table, seat)).await;
    loop {
        stage.span("Bonus", set_aside_bonus(table, seat)).await;
        stage.span("Kongs", set_aside_kongs(table, seat)).await;
        if table.hand(seat).is_complete() {
            break;
        }
        stage.span("Replace", draw_replacements(table, seat)).await;
    }
    stage.mark("Complete");
}
// excerpt-end

async fn set_up_board(table: &Table<'_>) {
    let flights = (0..TILE_COUNT).map(|order| table.launch(layout::start(order)));
    table.stage.stagger(table.pace.stagger, flights).await;
}

async fn form_box(table: &Table<'_>) {
    let pushes = SEATS.map(async |seat| {
        let slides = (0..2 * STACKS_PER_SIDE).map(|index| {
            let (stack, level) = (seat.first_stack() + index / 2, index % 2);
            let place = layout::in_wall(stack, level, Walls::Closed);
            table.slide(table.deal.tile_in(stack, level), place)
        });
        table.stage.all(slides).await;
    });
    table.stage.stagger(table.pace.turn(), pushes).await;
}

async fn open_wall(table: &Table<'_>) {
    let deal = table.deal;
    table.throw_dice(Seat::East, 0).await;
    table.throw_dice(deal.opener, 1).await;

    // Both go on the back of the wall, the top tile further from the opening.
    let lifts = [(1, 3), (0, 1)].map(|(level, stacks_back)| {
        let stack = (deal.opening + STACKS - stacks_back) % STACKS;
        let place = layout::in_wall(stack, 2, Walls::Closed);
        table.carry(deal.tile_in(deal.opening, level), place)
    });
    table.stage.stagger(table.pace.turn(), lifts).await;
}

/// The seats take from the live end in turn. Each tile goes straight to its sorted place.
async fn receive_hand(table: &Table<'_>, seat: Seat) {
    let Table {
        stage, deal, pace, ..
    } = table;
    let own_turns = (0_u32..)
        .zip(&deal.draws)
        .filter(|(_, draw)| draw.seat == seat);
    let turns = own_turns.map(async |(turn, draw): (u32, &Draw)| {
        stage.wait(f64::from(turn) * pace.turn()).await;
        let flights = draw.tiles.iter().map(async |&tile| {
            let slot = deal.dealt_to(seat).filter(|&other| other < tile).count();
            table.carry(tile, layout::in_hand(seat, slot)).await;
            table.change_hand(seat, |hand| hand.sort_in(tile));
        });
        stage.stagger(pace.beat(), flights).await;
    });
    stage.all(turns).await;
}

async fn set_aside_bonus(table: &Table<'_>, seat: Seat) {
    let hand = table.hand(seat);
    let slots = hand
        .bonus_to_set_aside()
        .into_iter()
        .zip(hand.bonus.len()..);
    let flights = slots.map(async |(tile, slot)| {
        table.carry(tile, layout::among_bonus(seat, slot)).await;
        table.change_hand(seat, |hand| hand.set_aside_bonus(tile));
    });
    table.stage.stagger(table.pace.turn(), flights).await;
    close_gaps(table, seat).await;
}

async fn set_aside_kongs(table: &Table<'_>, seat: Seat) {
    for kong in table.hand(seat).kongs_to_set_aside() {
        let shelf = table.hand(seat).kongs.len();
        let flights =
            [0, 1, 2, 3].map(|slot| table.carry(kong[slot], layout::in_kong(seat, shelf, slot)));
        table.stage.stagger(table.pace.turn(), flights).await;
        table.change_hand(seat, |hand| hand.set_aside_kong(kong));
    }
    close_gaps(table, seat).await;
}

async fn close_gaps(table: &Table<'_>, seat: Seat) {
    let row = table.hand(seat).concealed.into_iter().enumerate();
    let slides = row
        .map(|(slot, tile)| (tile, layout::in_hand(seat, slot)))
        .filter(|&(tile, place)| table.place_of(tile) != place)
        .map(|(tile, place)| table.slide(tile, place));
    table.stage.all(slides).await;
}

/// The rules have fixed the order at the back of the wall, so a quick seat waits for its turn.
async fn draw_replacements(table: &Table<'_>, seat: Seat) {
    let Table { stage, pace, .. } = table;
    let (draw, wall_is_free) = table.turn_at_the_back(seat).await;
    let slots = draw.tiles.iter().zip(table.hand(seat).concealed.len()..);
    let flights = slots.map(async |(&tile, slot)| {
        table.carry(tile, layout::in_hand(seat, slot)).await;
        table.change_hand(seat, |hand| hand.concealed.push(tile));
    });
    let hand_over = async {
        stage.wait(draw.tiles.len() as f64 * pace.turn()).await;
        wall_is_free.give();
    };
    stage
        .join(stage.stagger(pace.turn(), flights), hand_over)
        .await;
}
