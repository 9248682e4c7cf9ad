import type { Inventory, Item } from './types.ts';

export function emptyInventory(characterId: string): Inventory {
  return {
    personaje_id: characterId,
    equipado: { armadura: null, escudo: null, arma_principal: null, arma_secundaria: null },
    objetos: [],
    capacidad_carga: { peso_actual_lb: 0, peso_actual_kg: 0, peso_maximo_lb: null, peso_maximo_kg: null },
  };
}

export function findItem(inventory: Inventory, itemId: string | null | undefined): Item | undefined {
  return inventory.objetos.find((item) => item.instancia_id === itemId);
}

/** One plain, weightless, custom object, unless `fields` says otherwise. */
export function customItem(itemId: string, name: string, fields: Partial<Item> = {}): Item {
  return {
    instancia_id: itemId,
    compendio_ref: null,
    nombre: name,
    cantidad: 1,
    peso_unitario_lb: 0,
    categoria: 'miscelanea',
    is_magical: false,
    descripcion: '',
    propiedades: {},
    ...fields,
  };
}

/** Without its undefined keys, which would blank what they are spread over. */
export function stated<T extends object>(changes: T): Partial<T> {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<T>;
}
