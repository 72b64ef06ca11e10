//! Lecterns, whose open page a comparator reads.

use brain_body::saving::{Keys, save_stack};
use brain_core::{Compound, Tag};
use brain_data::{BlockState, Catalog, ItemStack};
use brain_host::BlockPos;

use super::{BlockBehavior, BlockData};
use crate::blocks::{BlockEntity, FULL_SIGNAL};
use crate::world::World;

pub(super) struct Lectern;

/// What lies on a lectern.
#[derive(Clone, Debug, Default)]
pub(crate) struct OpenBook {
    book: Option<ItemStack>,
    pages: usize,
    page: usize,
}

impl OpenBook {
    pub(super) fn save(&self, catalog: &Catalog, saved: &mut Compound) {
        if let Some(book) = &self.book {
            saved.insert("Book".into(), save_stack(book, &catalog.items));
            saved.insert("Page".into(), Tag::Int(self.page as i32));
        }
    }

    pub(super) fn load(&mut self, catalog: &Catalog, keys: Keys<'_>) {
        const CONTENTS: [&str; 4] = [
            "minecraft:written_book_content",
            "minecraft:writable_book_content",
            "written_book_content",
            "writable_book_content",
        ];
        if let Some(book) = keys.compound("Book") {
            let content = CONTENTS.into_iter().find_map(|name| book.compound("components")?.compound(name));
            self.pages = content.and_then(|content| content.list("pages")).map_or(0, <[Tag]>::len);
            self.book = book.as_stack(&catalog.items);
        }
        let page = keys.int("Page").map_or(self.page, |page| page.max(0) as usize);
        self.page = page.min(self.pages.saturating_sub(1));
    }
}

impl BlockBehavior for Lectern {
    fn new_data(&self) -> BlockData {
        BlockData::Lectern(OpenBook::default())
    }

    fn comparator_reading(&self, world: &World, pos: BlockPos, _: BlockState) -> u8 {
        match world.block_entity(pos).map(|entity| &entity.data) {
            Some(&BlockData::Lectern(OpenBook { book: Some(_), pages: pages @ 2.., page })) => {
                (page as f32 / (pages - 1) as f32 * 14.0) as u8 + 1
            }
            Some(BlockData::Lectern(OpenBook { book: Some(_), .. })) => FULL_SIGNAL,
            _ => 0,
        }
    }

    fn on_block_entity_removed(&self, world: &mut World, pos: BlockPos, entity: BlockEntity) {
        if let BlockData::Lectern(OpenBook { book: Some(book), .. }) = entity.data {
            world.pop_out(pos, book);
        }
    }
}
