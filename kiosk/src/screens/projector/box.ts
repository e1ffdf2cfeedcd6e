import { inKiosk } from '../../link/kiosk';

/** The box's own projector has no pointer, and shares its loudspeaker with the panel. */
export const onBox: boolean = location.pathname === '/projector' && inKiosk;
